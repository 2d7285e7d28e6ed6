import { expose } from 'comlink';
import { saveReader } from '../../../store/report/saveReader';
import { ironsprueReporter } from '../words/playtests/reporter';

expose(saveReader(ironsprueReporter));
