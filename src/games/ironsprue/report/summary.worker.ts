import { expose } from 'comlink';
import { saveReader } from '../../../store/report/reading';
import { ironsprueReporter } from '../words/playtests/reporter';

expose(saveReader(ironsprueReporter));
