import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Failure } from '@streamcrew/safety';
import type { Answer, Method, Question } from './host.ts';
import type { TransportName } from './transport.ts';

interface Channel {
  send(question: Question): void;
  /** Lets the host finish by itself. */
  leave(): void;
  kill(): void;
}

interface Listener {
  onAnswer(answer: Answer): void;
  onEnd(cause: string): void;
}

/** One run of `host.ts`. Every question settles, and only an open question keeps this process alive. */
export class HostProcess {
  hasEnded = false;
  readonly #channel: Channel;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastNumber = 0;

  /** Takes the whole module, so that no bundler drops the export that only the other process calls. */
  constructor({ hostFile }: typeof import('./host.ts'), transport: TransportName) {
    const code = `import(${JSON.stringify(pathToFileURL(hostFile).href)}).then((host) => host.serveTransport('${transport}'))`;
    // In a desktop bundle, process.execPath is the desktop app.
    this.#channel = (process.versions.electron ? startThread : startProcess)(code, {
      onAnswer: (answer) => this.#waiting.get(answer.number)?.(answer),
      onEnd: (cause) => this.#end('driver_crashed', `The camera driver stopped (${cause}).`),
    });
  }

  ask<T>(method: Method, args: unknown[], timeoutMs: number): Promise<T> {
    return new Promise((resolve, reject) => {
      const number = ++this.#lastNumber;
      const timer = setTimeout(() => {
        this.#channel.kill();
        this.#end('driver_stuck', `The camera driver did not answer within ${timeoutMs} ms.`);
      }, timeoutMs);
      this.#waiting.set(number, ({ value, error }) => {
        this.#waiting.delete(number);
        clearTimeout(timer);
        if (error) reject(new Failure(error.code, error.message));
        else resolve(value as T);
      });
      this.#channel.send({ number, method, args });
    });
  }

  close(): void {
    this.#channel.leave();
    this.#end('driver_closed', 'The camera driver was closed.');
  }

  #end(code: string, what: string): void {
    this.hasEnded = true;
    const message = `${what} The next call starts it afresh. If this goes on, unplug the camera and plug it in again.`;
    for (const [number, settle] of this.#waiting) settle({ number, error: { code, message } });
  }
}

function startProcess(code: string, listener: Listener): Channel {
  // Detached, so that it outlives whatever ends this process for long enough to stop a turning gimbal.
  const child = spawn(process.execPath, ['--eval', code], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    detached: true,
    windowsHide: true,
  });
  child.on('message', (answer) => listener.onAnswer(answer as Answer));
  child.on('error', (error) => listener.onEnd(error.message));
  child.on('exit', (exitCode, signal) => listener.onEnd(signal ?? `exit code ${exitCode}`));
  child.unref();
  child.channel?.unref();
  return {
    send: (question) => child.send(question),
    leave: () => child.connected && child.disconnect(),
    kill: () => child.kill('SIGKILL'),
  };
}

function startThread(code: string, listener: Listener): Channel {
  const worker = new Worker(code, { eval: true });
  worker.on('message', (answer: Answer) => listener.onAnswer(answer));
  worker.on('error', (error) => listener.onEnd(error.message));
  worker.on('exit', (exitCode) => listener.onEnd(`exit code ${exitCode}`));
  worker.unref();
  const stop = (): void => void worker.terminate();
  return { send: (question) => worker.postMessage(question), leave: stop, kill: stop };
}
