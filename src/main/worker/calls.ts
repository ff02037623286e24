// Calls between the app and its worker. They run both ways, and either end answers with a map of services.

import type { OnProgress, Progress } from '@shared/wording/message';

export interface Request {
  id: number;
  service: string;
  method: string;
  args: unknown[];
  wantsProgress: boolean;
}

export type Reply = { id: number } & ({ progress: Progress } | { value: unknown } | { error: string });

interface OpenCall {
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
  onProgress?: OnProgress;
  progress?: Progress;
}

const byName = (get: (name: string) => unknown) =>
  new Proxy({}, { get: (_target, name) => get(String(name)) });

/** Calls the other end's methods. They take and give plain data, but for a last parameter that hears progress. */
export class Caller<Services> {
  readonly call = byName((service) =>
    byName(
      (method) =>
        (...args: unknown[]) =>
          this.#request(service, method, args),
    ),
  ) as Services;

  readonly #open = new Map<number, OpenCall>();
  #count = 0;
  #allEnded = Promise.resolve();

  constructor(private readonly send: (request: Request) => void) {}

  get isIdle(): boolean {
    return this.#open.size === 0;
  }

  /** Of the oldest call that has reported any. */
  get progress(): Progress | undefined {
    return [...this.#open.values()].find(({ progress }) => progress)?.progress;
  }

  /** Resolves once every call made so far has ended. */
  async drained(): Promise<void> {
    await this.#allEnded;
  }

  hear(reply: Reply): void {
    const call = this.#open.get(reply.id);
    if (!call) return;
    if ('progress' in reply) {
      call.progress = reply.progress;
      call.onProgress?.(reply.progress);
      return;
    }
    this.#open.delete(reply.id);
    if ('value' in reply) call.resolve(reply.value);
    else call.reject(new Error(reply.error));
  }

  failAll(error: string): void {
    for (const id of this.#open.keys()) this.hear({ id, error });
  }

  #request(service: string, method: string, given: unknown[]): Promise<unknown> {
    const onProgress = typeof given.at(-1) === 'function' ? (given.pop() as OnProgress) : undefined;
    const id = ++this.#count;
    const outcome = new Promise((resolve, reject) => {
      this.send({ id, service, method, args: given, wantsProgress: Boolean(onProgress) });
      this.#open.set(id, { resolve, reject, onProgress });
    });
    this.#allEnded = Promise.allSettled([this.#allEnded, outcome]).then(() => undefined);
    return outcome;
  }
}

const progressEveryMs = 100;

/** The start and the end of a step are always told. */
function throttled(onProgress: OnProgress): OnProgress {
  let last = { step: '', at: 0 };
  return (progress) => {
    if (progress.step === last.step && progress.share !== 1 && performance.now() - last.at < progressEveryMs)
      return;
    last = { step: progress.step, at: performance.now() };
    onProgress(progress);
  };
}

/** This is logged. An error's message could quote personal data, so only its kind and place are given. */
function withoutMessage(error: unknown): string {
  if (!(error instanceof Error)) return 'Unknown error';
  return [error.name, ...(error.stack?.replace(error.message, '').match(/^ +at .*/gm) ?? [])].join('\n');
}

type ServiceMap = Record<string, Record<string, (...args: unknown[]) => unknown> | undefined>;

export async function answer(
  services: object,
  request: Request,
  send: (reply: Reply) => void,
): Promise<void> {
  const { id, service, method, args, wantsProgress } = request;
  if (wantsProgress) args.push(throttled((progress) => send({ id, progress })));
  try {
    const offered = (services as ServiceMap)[service];
    if (!offered?.[method]) throw new ReferenceError();
    send({ id, value: await offered[method](...args) });
  } catch (error) {
    send({ id, error: `${service}.${method} failed. ${withoutMessage(error)}` });
  }
}
