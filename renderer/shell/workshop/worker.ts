import { serveJobs } from '../../platform/jobs';
import { LEVEL_JOBS } from '../level-jobs';

serveJobs(LEVEL_JOBS);
