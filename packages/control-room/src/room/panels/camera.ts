import { button, byId, onPress, pill, whenChanged } from '../controls.ts';
import type { Poller } from '../polling.ts';
import type { Results } from '../results.ts';
import { attempt } from '../toasts.ts';
import { hasCode, type Tools } from '../tools.ts';
import { watchPanel } from './panel.ts';

const PAUSE_MS = 8000;

type Slot = Results['obsbot_preset_list']['slots'][number];

export function startCamera(tools: Tools): Poller {
  const tracking = byId('camera-tracking');
  const wake = byId('camera-wake');

  async function change(write: () => Promise<string>): Promise<void> {
    await attempt(write);
    poller.refresh();
  }

  function presetButton({ slot, occupied, name }: Slot): HTMLElement {
    const label = name || `Preset ${slot}`;
    const made = button(occupied ? label : 'Empty', 'preset', () =>
      change(async () => {
        const { arrived, note = '' } = await tools.call('obsbot_preset_recall', { slot });
        return `The camera ${arrived ? 'is at' : 'has not reached'} ${label}. ${note}`;
      }),
    );
    made.disabled = !occupied;
    return made;
  }

  const drawPresets = whenChanged((slots: Slot[]) =>
    byId('camera-presets').replaceChildren(...slots.map(presetButton)),
  );

  function drawStatus({ simulated, awake, aiMode, magnification }: Results['obsbot_status']): void {
    byId('camera-state').replaceChildren(
      simulated ? pill('Simulated', 'warn') : '',
      awake ? pill('Awake', 'good') : '',
      awake === false ? pill('Asleep', 'plain') : '',
    );
    byId('camera-zoom').textContent = magnification ? `Zoom ${magnification.toFixed(1)}×` : '';
    wake.hidden = awake !== false;
    tracking.hidden = !awake || aiMode === 'unknown';
    tracking.setAttribute('aria-pressed', String(aiMode !== 'no-tracking'));
  }

  onPress(wake, () =>
    change(async () => `The camera is awake. ${(await tools.call('obsbot_wake')).note ?? ''}`),
  );
  onPress(tracking, () =>
    change(async () => {
      const enabled = tracking.getAttribute('aria-pressed') !== 'true';
      const { note = '' } = await tools.call('obsbot_ai_track', { enabled });
      tracking.setAttribute('aria-pressed', String(enabled));
      return `Tracking is ${enabled ? 'on' : 'off'}. ${note}`;
    }),
  );

  const poller = watchPanel('camera', PAUSE_MS, async () => {
    await tools.require('obsbot_status');
    const status = await tools.call('obsbot_status');
    drawStatus(status);
    // A model that has only the standard controls reports no sleep, and stores no presets.
    drawPresets(status.awake === undefined ? [] : await readPresets(tools));
  });
  return poller;
}

async function readPresets(tools: Tools): Promise<Slot[]> {
  try {
    return (await tools.call('obsbot_preset_list')).slots;
  } catch (error) {
    if (hasCode(error, 'camera_asleep')) return [];
    throw error;
  }
}
