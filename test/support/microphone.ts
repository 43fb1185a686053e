import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { eventually, kill, scratchFolder, spawnTied } from './system.ts';

/** A private PulseAudio server whose default microphone hears a steady tone. */
export async function startMicrophone() {
  const folder = scratchFolder();
  const socket = join(folder.path, 'socket');
  const env = {
    PATH: process.env.PATH!,
    HOME: folder.path,
    XDG_RUNTIME_DIR: folder.path,
    PULSE_SERVER: `unix:${socket}`,
  };
  const modules = [
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    'module-sine-source source_name=tone',
  ];
  const server = spawnTied(
    'pulseaudio',
    ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.map((module) => `--load=${module}`)],
    { env, stdio: 'ignore' },
  );
  /** 0% is silence, 100% peaks at -6 dB, and more than about 125% clips. */
  const setGain = (percent: number) =>
    execFileSync('pactl', ['set-source-volume', 'tone', `${percent}%`], { env, stdio: 'pipe' });
  await eventually('PulseAudio', () => setGain(80));
  return {
    env: { PULSE_SERVER: env.PULSE_SERVER },
    setGain,
    async stop() {
      await kill(server);
      folder.remove();
    },
  };
}
