import type { StreamStatus } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import { type DataApi, LOOK_UP } from '../api/client.ts';
import type { Channel, Video } from '../api/wire.ts';
import type { Clock } from '../clock.ts';
import type { Expense } from '../quota/ledger.ts';
import type { Target } from '../target.ts';

/** This keeps a whole day of waiting within the day's searches. */
export const SEARCH_GAP_MS = 20 * 60_000;
/** A scheduled broadcast's chat opens days ahead, and reading it that long would use the quota up. */
const WAITING_ROOM_MS = 30 * 60_000;

export interface Survey {
  chatIds: string[];
  /** Undefined where only the chat's id is known. */
  stream?: StreamStatus;
  /** Why a broadcast that is on is not read. */
  notice?: string;
}

/** Finds the target's live chats and counts their viewers. */
export class Finder {
  readonly #api: DataApi;
  readonly #target: Target;
  readonly #clock: Clock;
  #found: string[] = [];
  #searchedAt = -Infinity;

  constructor(api: DataApi, target: Target, clock: Clock) {
    this.#api = api;
    this.#target = target;
    this.#clock = clock;
  }

  /** What a survey costs during a broadcast. */
  get units(): number {
    return { chat: 0, video: 1, channel: 1, handle: 1, own: 2 }[this.#target.type];
  }

  allowSearch(): void {
    this.#searchedAt = -Infinity;
  }

  async survey(lookUp = LOOK_UP): Promise<Survey> {
    const { type, id } = this.#target;
    if (type === 'chat') return { chatIds: [id] };
    const videos =
      type === 'own'
        ? await this.#ownVideos(lookUp)
        : type === 'video'
          ? [await this.#video(id, lookUp)]
          : await this.#channelVideos(id, lookUp);
    const live = videos.filter(isLive);
    const open = videos.filter((video) => isLive(video) || this.#startsSoon(video));
    const chatIds = open.flatMap((video) => video.liveStreamingDetails?.activeLiveChatId ?? []);
    const lacksChat = live.length > 0 && chatIds.length === 0;
    return {
      chatIds: [...new Set(chatIds)],
      stream: statusOf(live),
      notice: lacksChat
        ? 'The broadcast has no chat. It is switched off, or the video is marked as made for kids.'
        : undefined,
    };
  }

  async #ownVideos(lookUp: Expense): Promise<Video[]> {
    const query = { part: 'snippet,status', broadcastStatus: 'active', broadcastType: 'all' };
    const broadcasts = await this.#api.list<{ id: string }>('/liveBroadcasts', query, lookUp);
    return this.#videos(
      broadcasts.map(({ id }) => id),
      lookUp,
    );
  }

  async #video(id: string, lookUp: Expense): Promise<Video> {
    const [video] = await this.#videos([id], lookUp);
    if (!video)
      throw new Failure(
        'bad_setting',
        `YouTube has no video "${id}", or it is private. Check YOUTUBE_VIDEO.`,
      );
    if (!video.liveStreamingDetails || video.liveStreamingDetails.actualEndTime)
      throw new Failure(
        'chat_ended',
        `The video "${id}" is not a broadcast, or is over. Set YOUTUBE_VIDEO to the next one.`,
      );
    return video;
  }

  async #channelVideos(name: string, lookUp: Expense): Promise<Video[]> {
    const known = (await this.#videos(this.#found, lookUp)).filter(isLive);
    this.#found = known.map(({ id }) => id);
    if (known.length > 0 || this.#clock.now() - this.#searchedAt < SEARCH_GAP_MS) return known;

    // Asked before every search, so that an outage costs units and not the day's few searches.
    const filter = this.#target.type === 'handle' ? 'forHandle' : 'id';
    const [channel] = await this.#api.list<Channel>('/channels', { part: 'id', [filter]: name }, lookUp);
    if (!channel)
      throw new Failure('bad_setting', `YouTube has no channel "${name}". Check YOUTUBE_CHANNEL.`);
    const query = { part: 'id', channelId: channel.id, eventType: 'live', type: 'video' };
    const results = await this.#api.list<{ id: { videoId: string } }>('/search', query, {
      ...lookUp,
      isSearch: true,
    });
    this.#searchedAt = this.#clock.now();
    this.#found = results.map(({ id }) => id.videoId);
    return this.#videos(this.#found, lookUp);
  }

  async #videos(ids: string[], lookUp: Expense): Promise<Video[]> {
    return ids.length === 0
      ? []
      : this.#api.list<Video>('/videos', { part: 'liveStreamingDetails,snippet', id: ids.join() }, lookUp);
  }

  #startsSoon({ liveStreamingDetails: details }: Video): boolean {
    return (
      !details?.actualEndTime &&
      Math.abs(Date.parse(details?.scheduledStartTime ?? '') - this.#clock.now()) < WAITING_ROOM_MS
    );
  }
}

function isLive({ liveStreamingDetails: details }: Video): boolean {
  if (!details || details.actualEndTime) return false;
  return Boolean(details.actualStartTime ?? (!details.scheduledStartTime && details.activeLiveChatId));
}

function statusOf(live: Video[]): StreamStatus {
  const [first] = live;
  if (!first) return { live: false, viewers: 0 };
  // A count that is absent may be hidden, so it makes the sum unknown.
  const viewers = live.reduce((sum, video) => sum + Number(video.liveStreamingDetails?.concurrentViewers), 0);
  return {
    live: true,
    viewers: Number.isNaN(viewers) ? undefined : viewers,
    startedAt: Date.parse(first.liveStreamingDetails?.actualStartTime ?? '') || undefined,
    title: first.snippet?.title,
  };
}
