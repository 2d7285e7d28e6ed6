import type { BatchViews } from '../../../ui/lab/Findings';
import { labScreen } from '../../../ui/lab/LabScreen';
import { Board } from './Board';
import { Games } from './Games';
import { Invitation } from './Invitation';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts as parts } from './parts';
import { lab, type TandemLab } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Mechs, Missions, Orders } from './Tables';

const views: BatchViews<TandemLab> = {
  RunVerdict,
  Board,
  Games,
  panelsFor: ({ mode }) => ({ Overview, ...(mode === 'career' && { Missions }), Mechs, Orders }),
};

export default labScreen({ parts, lab, views, useLabRequest, takeRequest, Form: SetupForm, Invitation });
