/**
 * Built in place of `when-exit`, which `atomically` uses to tidy writes in flight. Ours are synchronous, so there are
 * none, and its handler raises each signal again, which ends a process before it has cleaned up.
 */
export default function whenExit(): void {}
