import { setTimeout as sleep } from 'node:timers/promises';
import type { Member } from './crew.ts';
import { dice } from './dice.ts';
import type { Call, Line, Notebook } from './notebook.ts';
import { type Service, SERVICES, X_CLIENT_SECRET } from './platforms.ts';
import { type Rig, SCENES } from './rig.ts';

const LINES_PER_SECOND = { twitch: 140, youtube: 30, kick: 15, x: 15 };
const REDELIVERY_MS = 1000;
/** Within the limits on posts, Twitch's shared with the bot. X allows only five in a quarter of an hour. */
const POST_MS = { twitch: 2700, youtube: 6500, kick: 2000, x: 20_000 };
const PACE_MS = { reads: 2000, orders: 4000, scenes: 1100, studio: 700 };
const ADMITS_DOUBT = /may have|could not be read back|whether/i;

/** Viewers who chat, assistants who read and act, and a moderator and a streamer who set off the bot's cues. */
export class Workload {
  readonly #rig: Rig;
  readonly #notebook: Notebook;
  readonly #seed: number;
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #underWay = new Set<Promise<unknown>>();
  #serial = 0;
  #isReading = true;

  constructor(rig: Rig, notebook: Notebook, seed: number) {
    this.#rig = rig;
    this.#notebook = notebook;
    this.#seed = seed;
  }

  begin() {
    const { crew, platforms, obs } = this.#rig;
    for (const client of crew.clients) void this.#follow(client);
    for (const service of SERVICES) {
      this.#chatOn(service);
      const { pick } = dice(this.#seed, `posts on ${service}`);
      this.#every(POST_MS[service], () => this.#post(pick(crew.clients), service));
    }
    for (const client of crew.studioClients) {
      this.#every(PACE_MS.studio, (turn) => this.#changeObs(client, turn));
      this.#every(PACE_MS.studio, (turn) => this.#zoom(client, turn));
    }
    this.#every(PACE_MS.reads, (turn) => this.#lookAround(crew.clients[turn % 3]!));
    this.#every(PACE_MS.orders, () => platforms.sayAsModerator(`!do act-${++this.#serial}`));
    this.#every(PACE_MS.scenes, (turn) => {
      // Not waited for: this client leaves a call hanging when OBS is killed.
      obs.direct.call('SetCurrentProgramScene', { sceneName: SCENES[turn % 2]! }).catch(() => {});
    });
  }

  /** Nothing new is begun. The clients go on reading. */
  quieten() {
    for (const timer of this.#timers) clearInterval(timer);
  }

  get isIdle() {
    return this.#underWay.size === 0;
  }

  end() {
    this.quieten();
    this.#isReading = false;
  }

  /** The result's JSON, or the failure's. A call that is cut off fails with the code `cut_off`. */
  async call(member: Member, tool: string, args: object = {}) {
    if (!member.isUp) return { isError: true, code: 'down', error: 'It is not running.' };
    const call: Call = { member, tool, began: performance.now() };
    this.#notebook.calls.push(call);
    const outcome = await member.life.call!(tool, args)
      .then(({ isError, content }) => ({ ...JSON.parse(content[0]!.text), isError }))
      .catch(() => ({ isError: true, code: 'cut_off', error: 'It may have happened.' }));
    call.ended = performance.now();
    if (outcome.isError) call.failure = outcome.code ?? 'http_error';
    return outcome;
  }

  #every(ms: number, work: (turn: number) => unknown) {
    let turn = 0;
    const run = () => this.#track(work(turn++));
    this.#timers.push(setInterval(run, ms));
    run();
  }

  #track(work: unknown) {
    const tracked = Promise.resolve(work).finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }

  /** By the clock, so that the rate holds on a busy machine. */
  #chatOn(service: Service) {
    const { chance } = dice(this.#seed, `chat on ${service}`);
    const began = performance.now();
    let sent = 0;
    this.#every(50, () => {
      for (; sent < ((performance.now() - began) / 1000) * LINES_PER_SECOND[service]; sent += 1)
        this.#track(this.#say(service, chance(0.01), chance(0.02)));
    });
  }

  async #say(service: Service, holdsSecret: boolean, isSentTwice: boolean) {
    const serial = ++this.#serial;
    const line: Line = { service, sentAt: performance.now() };
    this.#notebook.lines.set(`line-${serial}`, line);
    const text = `line-${serial} ${holdsSecret ? `was that ${X_CLIENT_SECRET} on screen?` : 'what a game'}`;
    const deliver = async () => {
      const status = await this.#rig.platforms.say[service](serial, text);
      if (status !== undefined) line.isAcknowledged ||= status >= 200 && status < 300;
    };
    await deliver();
    // A webhook is tried once more if it failed, and now and then if it did not.
    if (line.isAcknowledged === false || (line.isAcknowledged && isSentTwice))
      await sleep(REDELIVERY_MS).then(deliver);
  }

  /** One cursor from the first message to the last, through restarts. */
  async #follow(client: Member) {
    const notebook = this.#notebook;
    const shown: string[] = [];
    notebook.shown.set(client, shown);
    for (let afterId = 'start'; this.#isReading; await sleep(100)) {
      const began = performance.now();
      const query = { afterId, types: ['message'], count: 500, timeoutSec: 1 };
      const { isError, events, lastId } = await this.call(client, 'wait_for_events', query);
      if (isError) continue;
      afterId = lastId;
      if (events.length === 0) notebook.saw(`${client.name} has read all`, began);
      for (const { message } of events) {
        shown.push(message.id);
        const line = notebook.lines.get(message.text.split(' ')[0]);
        if (line) notebook.saw(`${client.name} hears ${line.service}`, line.sentAt);
      }
    }
  }

  #post(client: Member, service: Service) {
    return this.#act(client, `posts on ${service}`, 'platform_send', (text) => ({ service, text }));
  }

  /** By turns through the planner and as a raw request. */
  #changeObs(client: Member, turn: number) {
    const sign = `${client.name} changes OBS`;
    if (turn % 2 === 0) {
      const source = `Text of ${client.name}`;
      return this.#act(client, sign, 'obs_apply', (text) => ({
        scenes: [{ name: client.name, items: [{ source, kind: 'text', text }] }],
      }));
    }
    return this.#act(client, sign, 'obs_batch', (name) => ({
      requests: [{ requestType: 'BroadcastCustomEvent', requestData: { eventData: { name } } }],
    }));
  }

  async #act(client: Member, sign: string, tool: string, argsFor: (name: string) => object) {
    const name = `act-${++this.#serial}`;
    const began = performance.now();
    const { isError, error } = await this.call(client, tool, { ...argsFor(name), dry_run: false });
    this.#notebook.actions.set(name, !isError ? 'done' : ADMITS_DOUBT.test(error) ? 'in doubt' : 'refused');
    if (!isError) this.#notebook.saw(sign, began);
  }

  async #zoom(client: Member, turn: number) {
    const began = performance.now();
    const zoom = { magnification: 1 + (turn % 2) / 10, dry_run: false };
    const { isError, code } = await this.call(client, 'obsbot_zoom_uvc', zoom);
    if (!isError) this.#notebook.saw(`${client.name} zooms`, began);
    if (code === 'no_camera') this.#notebook.saw(`${client.name} misses the camera`, began);
  }

  #lookAround(client: Member) {
    return Promise.all([
      this.call(client, 'get_state'),
      this.call(client, 'get_digest'),
      this.call(client, 'search_messages', { query: 'on screen', count: 5 }),
      this.call(client, 'read_logs'),
    ]);
  }
}
