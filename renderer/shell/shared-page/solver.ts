import { serveJobs } from '../../platform/jobs';
import { SOLVER_JOBS } from '../../platform/solver-jobs';

serveJobs(SOLVER_JOBS);
