// The parts of the Data API's resources that we read.

export interface ChatPage {
  items?: ChatItem[];
  nextPageToken?: string;
  pollingIntervalMillis?: number;
  offlineAt?: string;
}

export interface ChatItem {
  id?: string;
  snippet?: Snippet;
  authorDetails?: Author;
}

export interface Author {
  channelId?: string;
  displayName?: string;
  isChatOwner?: boolean;
  isChatModerator?: boolean;
  isChatSponsor?: boolean;
  isVerified?: boolean;
}

export interface Payment {
  amountMicros?: string;
  currency?: string;
  userComment?: string;
  superStickerMetadata?: { altText?: string };
}

export interface Snippet {
  type?: string;
  publishedAt?: string;
  authorChannelId?: string;
  displayMessage?: string;
  textMessageDetails?: { messageText?: string };
  superChatDetails?: Payment;
  superStickerDetails?: Payment;
  newSponsorDetails?: { memberLevelName?: string };
  memberMilestoneChatDetails?: { memberLevelName?: string; memberMonth?: number; userComment?: string };
  membershipGiftingDetails?: { giftMembershipsCount?: number; giftMembershipsLevelName?: string };
  giftMembershipReceivedDetails?: { associatedMembershipGiftingMessageId?: string };
  giftDetails?: { jewelsAmount?: number; comboCount?: number };
  userBannedDetails?: { banType?: string; bannedUserDetails?: Author };
  messageDeletedDetails?: { deletedMessageId?: string };
  messageRetractedDetails?: { retractedMessageId?: string };
}

export interface Video {
  id: string;
  snippet?: { title?: string };
  liveStreamingDetails?: {
    activeLiveChatId?: string;
    concurrentViewers?: string;
    scheduledStartTime?: string;
    actualStartTime?: string;
    actualEndTime?: string;
  };
}

export interface Channel {
  id: string;
  snippet?: { customUrl?: string };
}

export interface ErrorBody {
  error?: { message?: string; errors?: { reason?: string }[] };
}
