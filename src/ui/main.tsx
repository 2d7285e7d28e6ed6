import './theme.css';
import './kit/kit.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../engine/model/lookup';
import { App } from './App';
import { Crash } from './Crash';

createRoot(present(document.getElementById('root'), 'root element')).render(
  <StrictMode>
    <Crash>
      <App />
    </Crash>
  </StrictMode>,
);
