import type { BatchViews } from '../../../ui/lab/Findings';
import { labScreen } from '../../../ui/lab/LabScreen';
import { Board } from './Board';
import { Games } from './Games';
import { Invitation } from './Invitation';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts as parts } from './parts';
import { lab, type OverchargeLab } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Battles, Gear, Mechs } from './Tables';

const views: BatchViews<OverchargeLab> = {
  RunVerdict,
  Board,
  Games,
  panelsFor: ({ mode }) => ({ Overview, ...(mode === 'sortie' && { Battles }), Mechs, Gear }),
};

export default labScreen({ parts, lab, views, useLabRequest, takeRequest, Form: SetupForm, Invitation });
