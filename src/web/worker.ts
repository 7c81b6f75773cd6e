import type { Order } from '../solver/jobs/jobs';
import { serve } from '../solver/jobs/worker';

const take = serve(
  (reply) => postMessage(reply),
  (resume) => setTimeout(resume),
);
addEventListener('message', (event) => take((event as MessageEvent<Order>).data));
