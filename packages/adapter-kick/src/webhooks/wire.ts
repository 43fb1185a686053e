// The parts of Kick's webhook bodies that we read.

export interface User {
  /** Null for someone anonymous. */
  user_id?: number | null;
  username?: string | null;
  identity?: { username_color?: string; badges?: { type: string }[] | null } | null;
}

export interface Payload {
  broadcaster?: User;
  created_at?: string;

  message_id?: string;
  sender?: User;
  content?: string;
  replies_to?: { message_id?: string; sender?: User } | null;

  follower?: User;
  subscriber?: User;
  duration?: number;
  gifter?: User | null;
  giftees?: User[];
  gift?: { amount?: number; message?: string };

  id?: string;
  redeemer?: User;
  redeemed_at?: string;
  reward?: { title?: string; cost?: number };
  user_input?: string;
  status?: string;

  is_live?: boolean;
  title?: string;
  started_at?: string;
  ended_at?: string | null;
  banned_user?: User;
  metadata?: {
    title?: string;
    category?: { name?: string };
    created_at?: string;
    expires_at?: string | null;
  };
}
