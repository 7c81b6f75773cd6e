import type { Job, Order, Reply, Results } from '../../solver/jobs/jobs';

export interface WorkerHandle {
  post(order: Order): void;
  stop(): void;
}

export type StartWorker = (events: { onReply(reply: Reply): void; onDeath(): void }) => Promise<WorkerHandle>;

interface Request extends Order {
  readonly job: Job;
  readonly urgent: boolean;
  readonly settle: (result?: Reply['result']) => void;
  deaths: number;
}

const IDLE_MS = 30_000;
/** A job that kills this many workers is given up. */
const MAX_DEATHS = 3;
/** A browser reports no worker that it kills, so a silent one counts as dead. Far above any budget. */
const SILENCE_MS = 60_000;

/** Runs jobs one at a time in a worker that starts on demand, stops when idle and is replaced when it dies. */
export class SolverClient {
  private requests: Request[] = [];
  private running?: Request;
  private worker?: Promise<WorkerHandle | undefined>;
  private timer?: ReturnType<typeof setTimeout>;
  private lastId = 0;

  constructor(private readonly startWorker: StartWorker) {}

  /** Resolves to nothing when cancelled, or when no worker could do it. An urgent job interrupts the rest. */
  run<J extends Job>(job: J, signal: AbortSignal, urgent: boolean): Promise<Results[J['kind']] | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const cancel = (): void => settle();
      const settle: Request['settle'] = (result) => {
        signal.removeEventListener('abort', cancel);
        this.requests = this.requests.filter((other) => other !== request);
        resolve(result as Results[J['kind']] | undefined);
        this.dispatch();
      };
      const request: Request = { id: ++this.lastId, job, urgent, settle, deaths: 0 };
      signal.addEventListener('abort', cancel);
      this.requests.push(request);
      this.dispatch();
    });
  }

  /** Stops an idle worker now, rather than after a while. */
  rest(): void {
    if (!this.running) this.stopWorker();
  }

  dispose(): void {
    for (const request of this.requests.splice(0)) request.settle();
    this.stopWorker();
  }

  private dispatch(): void {
    const next = this.requests.find(({ urgent }) => urgent) ?? this.requests[0];
    if (next && next === this.running) return;
    this.running = next;
    clearTimeout(this.timer);
    if (next) this.worker ??= this.launch();
    if (!this.worker) return;
    this.timer = setTimeout(() => this.replaceWorker(), next ? SILENCE_MS : IDLE_MS);
    void this.worker.then((worker) => worker?.post({ id: next?.id ?? 0, job: next?.job }));
  }

  private launch(): Promise<WorkerHandle | undefined> {
    const onDeath = (): undefined => void (this.worker === worker && this.replaceWorker());
    const onReply = ({ id, result }: Reply): void =>
      this.requests.find((request) => request.id === id)?.settle(result);
    const worker: Promise<WorkerHandle | undefined> = this.startWorker({ onReply, onDeath }).catch(onDeath);
    return worker;
  }

  private replaceWorker(): void {
    const interrupted = this.running;
    this.running = undefined;
    this.stopWorker();
    if (interrupted && ++interrupted.deaths >= MAX_DEATHS) interrupted.settle();
    else this.dispatch();
  }

  private stopWorker(): void {
    clearTimeout(this.timer);
    void this.worker?.then((worker) => worker?.stop());
    this.worker = undefined;
  }
}
