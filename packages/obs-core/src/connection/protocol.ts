import type { JsonObject } from '@streamcrew/safety';

export interface Request {
  requestType: string;
  requestData?: JsonObject;
  /** In a serial batch: takes a field from a variable that an earlier request's `outputVariables` set. */
  inputVariables?: Record<string, string>;
  outputVariables?: Record<string, string>;
}

export interface Reply {
  requestType: string;
  requestStatus: { result: boolean; code: number; comment?: string };
  responseData?: JsonObject;
}

export interface ObsEvent {
  eventType: string;
  eventData?: JsonObject;
}

export const Op = {
  hello: 0,
  identify: 1,
  identified: 2,
  reidentify: 3,
  event: 5,
  request: 6,
  reply: 7,
  batch: 8,
  batchReply: 9,
} as const;

export const Status = {
  notReady: 207,
  notFound: 600,
  alreadyExists: 601,
  invalidState: 604,
} as const;

export const CloseCode = { wrongPassword: 4009, unsupportedVersion: 4010 } as const;

export const Subscription = { everyday: (1 << 11) - 1, volumeMeters: 1 << 16 } as const;

/** Our own event, raised when the socket closes. Events that OBS raises until the next connection are lost. */
export const CONNECTION_CLOSED = 'ConnectionClosed';

export function request(requestType: string, requestData?: JsonObject): Request {
  return requestData ? { requestType, requestData } : { requestType };
}

export function isRead({ requestType }: Request): boolean {
  return requestType.startsWith('Get');
}
