import type { Order } from '../solver/jobs/jobs';
import { serve } from '../solver/jobs/worker';

// The Node worker takes it from this bundle, and does its own listening.
export { serve };

if (typeof WorkerGlobalScope === 'function') {
  const take = serve(
    (reply) => postMessage(reply),
    (resume) => setTimeout(resume),
  );
  addEventListener('message', (event) => take((event as MessageEvent<Order>).data));
}
