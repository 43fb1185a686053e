// How our processes talk to the hub's owner.

export const MAX_BODY_BYTES = 1024 * 1024;

/** All paths below start with this. */
export const RELAY_PATHS = '/hub/';
/** Answers the challenge in its query with a proof. It alone needs no token. */
export const HELLO_PATH = '/hub/hello';
/** Takes the relay's Offer, if it has one. Sends a Greeting in a header, and then stays open for as long as the owner lives. */
export const WATCH_PATH = '/hub/watch';
/** Followed by an operation's name. Takes its arguments and gives an Answer. */
export const OPERATION_PATH = '/hub/do/';

/** Has an idle owner give up the port. It answers by closing the connection. */
export const STEP_DOWN_PATH = '/hub/step-down';

/** A relay's offer to answer what comes to /mcp. */
export interface Offer {
  port: number;
  precedence: number;
}

export interface Greeting {
  version: string;
  channels: string[];
  /** It follows no real platform. */
  isIdle: boolean;
}

export type Answer = { result: object } | { failure: { code: string; message: string; details: object } };
