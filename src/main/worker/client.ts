import { answer, Caller, type Reply, type Request } from './calls';
import type { FromApp } from './host';

interface WorkerProcess {
  postMessage(message: FromApp<object>): void;
  on(event: 'message', listener: (message: Request | Reply) => void): unknown;
  on(event: 'exit', listener: (code: number) => void): unknown;
  kill(): unknown;
}

export interface WorkerLauncher {
  start(): WorkerProcess;
  /** While it is not, the process ends as soon as it is idle, and gives its memory back. */
  isInUse(): boolean;
}

const idleCheckMs = 2000;

/**
 * The app's end. Long jobs run in another process, so that none holds up a visitor, and a huge file cannot
 * bring the stand down. A call starts that process if it is not running.
 */
export class WorkerClient<Services> extends Caller<Services> {
  /** While it is set, new calls fail. Those under way go on. */
  isClosed = false;
  #child?: WorkerProcess;

  /** The worker may call `appServices` in its turn. */
  constructor(
    private readonly launcher: WorkerLauncher,
    private readonly context: () => object,
    private readonly appServices: object,
  ) {
    super((request) => {
      if (this.isClosed) throw new Error('The worker takes no more calls');
      this.#post((this.#child ??= this.#start()), request);
    });
  }

  get isRunning(): boolean {
    return this.#child !== undefined;
  }

  /** Calls that are under way fail. */
  end(): void {
    this.#child?.kill();
  }

  #post(child: WorkerProcess, message: Request | Reply): void {
    if (child === this.#child) child.postMessage({ context: this.context(), message });
  }

  #start(): WorkerProcess {
    const child = this.launcher.start();
    const idleCheck = setInterval(() => {
      if (!this.isIdle || this.launcher.isInUse()) return;
      clearInterval(idleCheck);
      this.#child = undefined;
      child.kill();
    }, idleCheckMs).unref();

    child.on('message', (message) => {
      if ('method' in message) void answer(this.appServices, message, (reply) => this.#post(child, reply));
      else this.hear(message);
    });
    child.on('exit', (code) => {
      clearInterval(idleCheck);
      if (this.#child !== child) return;
      this.#child = undefined;
      this.failAll(`The worker ended with code ${code}`);
    });
    return child;
  }
}
