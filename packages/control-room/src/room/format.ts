const TIME = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });
const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });

/** The time of day, or the date for another day. */
export function formatWhen(moment: string | number): string {
  const date = new Date(moment);
  return (date.toDateString() === new Date().toDateString() ? TIME : DAY).format(date);
}

/** `0:04:05` */
export function formatElapsed(seconds: number): string {
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
}
