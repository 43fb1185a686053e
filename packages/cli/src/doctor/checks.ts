import type { Environment } from '@streamcrew/safety';
import { checkCamera, checkFfmpeg } from './camera.ts';
import { checkChat } from './chat.ts';
import { type Finding, findingOf } from './finding.ts';
import { checkObs } from './obs.ts';

/** Looks, and changes nothing. */
export type Check = (environment: Environment) => Finding[] | Promise<Finding[]>;

/** By the name under which a check's own failure, such as a bad setting, is reported. */
export const STUDIO_CHECKS: Record<string, Check> = {
  OBS: checkObs,
  Camera: checkCamera,
  ffmpeg: checkFfmpeg,
  Chat: checkChat,
};

/** Runs the checks side by side. It never rejects, and no finding holds a secret. */
export async function runChecks(environment: Environment, checks = STUDIO_CHECKS): Promise<Finding[]> {
  const lists = Object.entries(checks).map(async ([name, check]) => {
    try {
      return await check(environment);
    } catch (error) {
      return [findingOf(name, error)];
    }
  });
  return environment.redactor.redact((await Promise.all(lists)).flat());
}
