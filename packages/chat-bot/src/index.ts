export { type Environment, Failure, loadEnvironment } from '@streamcrew/safety';
export { type Bot, type BotOptions, startBot } from './bot.ts';
export { allowBot, botStatus, type BotStatus, stopBot } from './running/control.ts';
export type { Report } from './running/reporter.ts';
