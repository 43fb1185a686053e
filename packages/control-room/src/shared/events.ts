import type { Amount, FeedMessage } from '@streamcrew/chat-hub/feed';

/** What the author did, to follow their name. Undefined for a plain message or a notice. */
export function describeEvent({ kind, amount }: Pick<FeedMessage, 'kind' | 'amount'>): string | undefined {
  const much = amount && formatAmount(amount);
  switch (kind) {
    case 'subscription':
      return amount && amount.value > 1 ? `subscribed for ${much}` : 'subscribed';
    case 'gift':
      return `gifted ${much ?? 'a sub'}`;
    case 'cheer':
      return much ? `cheered ${much}` : 'cheered';
    case 'donation':
      return much ? `donated ${much}` : 'donated';
    case 'raid':
      return much ? `raided with ${much}` : 'raided';
    case 'follow':
      return 'followed';
    case 'redemption':
      return 'redeemed a reward';
    default:
      return undefined;
  }
}

function formatAmount({ value, unit }: Amount): string {
  if (/^[A-Z]{3}$/.test(unit)) return value.toLocaleString('en', { style: 'currency', currency: unit });
  return `${value.toLocaleString('en')} ${value === 1 ? unit.replace(/s$/, '') : unit}`;
}
