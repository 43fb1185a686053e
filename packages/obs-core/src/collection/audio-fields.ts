import type { Audio } from './model.ts';

/** Each audio property with its `GetInput…` and `SetInput…` request and that request's field. */
export const AUDIO_FIELDS = [
  { property: 'muted', request: 'InputMute', field: 'inputMuted' },
  { property: 'volumeMul', request: 'InputVolume', field: 'inputVolumeMul' },
  { property: 'volumeDb', request: 'InputVolume', field: 'inputVolumeDb' },
  { property: 'balance', request: 'InputAudioBalance', field: 'inputAudioBalance' },
  { property: 'syncOffsetMs', request: 'InputAudioSyncOffset', field: 'inputAudioSyncOffset' },
  { property: 'monitor', request: 'InputAudioMonitorType', field: 'monitorType' },
  { property: 'tracks', request: 'InputAudioTracks', field: 'inputAudioTracks' },
] as const satisfies readonly { property: keyof Audio; request: string; field: string }[];
