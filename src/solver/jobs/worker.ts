import { WORK_PER_MS, type Search } from '../search';
import { solving } from '../solve';
import { findingDeal } from './deals';
import { guiding } from './guide';
import type { Job, Order, Reply } from './jobs';
import { mending } from './mend';
import { findingObstacle } from './obstacle';
import { winningPlainly } from './plain';
import { advancing } from './progress';
import { rating } from './rate';
import { findingWaysHome } from './ways-home';

/** How long the search runs before it looks for a newer order. */
const SLICE_MS = 15;

function searchFor(job: Job): Search<Reply['result']> {
  switch (job.kind) {
    case 'solve':
      return solving(job.position, job.ms * WORK_PER_MS);
    case 'advance':
      return advancing(job.position, job.ms * WORK_PER_MS);
    case 'guide':
      return guiding(job.position, job.line);
    case 'obstacle':
      return findingObstacle(job.position);
    case 'plain':
      return winningPlainly(job.position);
    case 'mend':
      return mending(job);
    case 'waysHome':
      return findingWaysHome(job);
    case 'rate':
      return rating(job.position, job.known);
    case 'deal':
      return findingDeal(job, job.ms * WORK_PER_MS);
  }
}

/** The worker's side on any platform: returns what to call with each order. `later` lets messages in. */
export function serve(
  reply: (reply: Reply) => void,
  later: (resume: () => void) => void,
): (order: Order) => void {
  let latest: Order | undefined;
  return (order) => {
    latest = order;
    if (!order.job) return;
    const search = searchFor(order.job);
    const runSlice = (): void => {
      if (latest !== order) return;
      for (const end = Date.now() + SLICE_MS; Date.now() < end;) {
        const step = search.next();
        if (step.done) return reply({ id: order.id, result: step.value });
      }
      later(runSlice);
    };
    later(runSlice);
  };
}
