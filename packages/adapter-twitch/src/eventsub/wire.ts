// The fields of EventSub that we read. Which of them an event has depends on its type, and Twitch sends null freely.
type Loose<T> = { [Key in keyof T]?: T[Key] | null };
type Person<Role extends string> = Record<`${Role}_id` | `${Role}_login` | `${Role}_name`, string>;

export type Notice = Loose<{
  id: string;
  sub_tier: string;
  is_prime: boolean;
  cumulative_months: number;
  community_gift_id: string;
  total: number;
  viewer_count: number;
  amount: { value: number; decimal_place?: number; decimal_places?: number; currency: string };
}>;

export type WireEvent = Loose<
  Person<'broadcaster_user' | 'chatter_user' | 'target_user' | 'user'> & {
    id: string;
    message_id: string;
    message_type: string;
    message: { text: string; fragments?: { text: string; emote?: { id: string } | null }[] };
    color: string;
    badges: { set_id: string }[];
    cheer: { bits: number };
    reply: { parent_message_id: string; parent_user_name: string };
    channel_points_custom_reward_id: string;
    source_broadcaster_user_id: string;
    notice_type: string;
    system_message: string;
    reward: { title: string; cost: number };
    started_at: string;
    title: string;
    category_name: string;
  }
> &
  Record<string, unknown>;

export interface Frame {
  metadata: { message_id: string; message_type: string; message_timestamp: string };
  payload: {
    session?: { id: string; keepalive_timeout_seconds: number | null; reconnect_url: string | null };
    subscription?: { type: string; status: string };
    event?: WireEvent;
  };
}
