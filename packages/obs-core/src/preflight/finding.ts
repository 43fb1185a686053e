export interface Finding {
  check: 'destination' | 'microphone' | 'picture' | 'files' | 'layout' | 'disk' | 'frames';
  /** One blocker makes the verdict `no_go`. */
  severity: 'blocker' | 'warning';
  problem: string;
  fix: string;
}
