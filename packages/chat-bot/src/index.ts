export { type Environment, Failure, loadEnvironment } from '@streamcrew/safety';
export { type Bot, type BotOptions, startBot } from './bot.ts';
export { type CueEdit, editCue, listCues, type MadeUpEvent, type Rehearsal, rehearse } from './cues/index.ts';
export { allowBot, botStatus, type BotStatus, stopBot } from './running/control.ts';
export type { Report } from './running/reporter.ts';
