import { expose } from 'comlink';
import { saveReader } from '../../../store/report/saveReader';
import { tandemReporter } from '../words/playtests/reporter';

expose(saveReader(tandemReporter));
