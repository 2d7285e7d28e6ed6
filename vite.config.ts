import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // The table needs nearly all of the main bundle at once, so splitting it would gain nothing.
  build: { chunkSizeWarningLimit: 1000 },
});
