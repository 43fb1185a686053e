export type Interface = 'stdio' | 'stdio 2026' | 'HTTP' | 'relay' | 'HTTP to a relay' | 'shell';

/** Performs a call through the interface whose turn it is, outside the timing. */
export type Act = (tool: string, args?: object) => Promise<Record<string, unknown>>;

/** A real use of one tool. It leaves all as it found it, so that every run has the same work to do. */
export interface Job {
  args?: object;
  /** Sets the scene, and may return more arguments. */
  before?(act: Act): Promise<object | void>;
  after?(act: Act, result: Record<string, unknown>): Promise<unknown>;
  /** The most runs through one interface, where a rate limit or the work itself allows few. */
  runs?: number;
  /** It is nearly all waiting, and each interface has its own camera, so all do it once and at the same time. */
  sideBySide?: boolean;
  /** Why it cannot succeed here, so that its dry run is timed, and words of the refusal that even that may get. */
  dryRun?: { because: string; refusal: string };
  /** Why an interface cannot do it. */
  skips?: Partial<Record<Interface, string>>;
  /** For the floor in OBS: the time that the arguments ask it to take. */
  lastsMs?: number;
  /** For the floor in OBS: the event that says that the work is done, and the state that it must tell of. */
  endsWith?: [event: string, outputState?: string];
}

/** By the name of the tool. */
export type Jobs = Record<string, Job>;

/** A step that calls one tool, for `before` and `after`. */
export function step(tool: string, args: object = {}): (act: Act) => Promise<void> {
  return async (act) => {
    await act(tool, args);
  };
}
