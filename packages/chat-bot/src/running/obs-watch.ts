import { type ObsClient, readCollection } from '@streamcrew/obs-core';
import { messageOf, sleepOrAbort, unknownName } from '@streamcrew/safety';
import { sceneOf } from '../cues/matching.ts';
import type { Cue } from '../cues/schema.ts';
import type { Reporter } from './reporter.ts';

const RECONNECT_MS = 2000;
const SCENE_LIST_EVENTS = new Set(['SceneNameChanged', 'SceneRemoved', 'CurrentSceneCollectionChanged']);

export interface ObsListener {
  cues(): readonly Cue[];
  scene(name: string): void;
  stream(when: 'stream_start' | 'stream_end'): void;
}

/** Stays connected to OBS for its events, and tells the streamer of a missing scene before a cue needs it. */
export class ObsWatch {
  readonly #client: ObsClient;
  readonly #reporter: Reporter;
  readonly #listener: ObsListener;
  #program: unknown;
  #connection: object | string | undefined;
  #complaints = new Set<string>();
  /** A start that fails ends in "stopped" too, though no stream has ended. */
  #isStarting = false;

  constructor(client: ObsClient, reporter: Reporter, listener: ObsListener) {
    this.#client = client;
    this.#reporter = reporter;
    this.#listener = listener;
    client.onEvent(({ eventType, eventData = {} }) => {
      if (eventType === 'CurrentProgramSceneChanged') this.#announce(String(eventData.sceneName));
      else if (eventType === 'StreamStateChanged') this.#announceStream(eventData.outputState);
      else if (SCENE_LIST_EVENTS.has(eventType)) void this.checkScenes();
    });
  }

  async keepConnected(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      // Either what OBS said of itself, which is new with each connection, or why it cannot be reached.
      const connection = await this.#client.info({ once: true }).catch(messageOf);
      if (connection !== this.#connection && !signal.aborted) {
        this.#connection = connection;
        this.#program = undefined;
        if (typeof connection === 'string') this.#reporter.problem(`${connection} The bot keeps trying.`);
        else await this.checkScenes().then(() => this.#reporter.note('Connected to OBS.'));
      }
      await sleepOrAbort(RECONNECT_MS, signal);
    }
  }

  async checkScenes(): Promise<void> {
    if (typeof this.#connection !== 'object') return;
    const collection = await readCollection(this.#client, {}).catch(() => undefined);
    if (!collection) return;
    const scenes = [...collection.sources.values()]
      .filter(({ type }) => type === 'scene')
      .map(({ name }) => name);
    const complaints = new Set<string>();
    for (const cue of this.#listener.cues().filter(({ enabled }) => enabled)) {
      for (const scene of scenesIn(cue).filter((name) => !scenes.includes(name))) {
        const complaint = JSON.stringify([cue.name, scene]);
        complaints.add(complaint);
        if (!this.#complaints.has(complaint))
          this.#reporter.problem(`${cue.name} will not work. ${unknownName('scene', scene, scenes).message}`);
      }
    }
    this.#complaints = complaints;
  }

  /** OBS also announces the scene that is on air already, after a take in studio mode for instance. */
  #announce(scene: string): void {
    if (scene === this.#program) return;
    this.#program = scene;
    this.#listener.scene(scene);
  }

  #announceStream(state: unknown): void {
    if (state === 'OBS_WEBSOCKET_OUTPUT_STARTED') this.#listener.stream('stream_start');
    if (state === 'OBS_WEBSOCKET_OUTPUT_STOPPED' && !this.#isStarting) this.#listener.stream('stream_end');
    this.#isStarting =
      state === 'OBS_WEBSOCKET_OUTPUT_STARTING' ||
      (this.#isStarting && state === 'OBS_WEBSOCKET_OUTPUT_STOPPING');
  }
}

function scenesIn(cue: Cue): string[] {
  const names = cue.do.map(sceneOf);
  return [cue.when === 'scene' ? cue.scene : undefined, ...names].filter((name) => name !== undefined);
}
