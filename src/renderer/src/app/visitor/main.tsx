import '@/styles/base.css';
import { createHashRouter, RouterProvider } from 'react-router-dom';
import { useSite } from '@/lib/site';
import { mount } from '../mount';
import { ErrorScreen } from './dead-ends';
import { Kiosk } from './kiosk';
import { PageRoute } from './page-route';
import { protectPage } from './protections';
import { Windowed } from './windowed';

// Pages are content, so one route looks them all up.
const router = createHashRouter([
  {
    Component: useSite.getState().kiosk ? Kiosk : Windowed,
    errorElement: (
      <main>
        <ErrorScreen />
      </main>
    ),
    children: [{ path: '*', Component: PageRoute, ErrorBoundary: ErrorScreen }],
  },
]);

protectPage();
// A tap is urgent: as a transition, the next page would wait its turn.
mount(<RouterProvider router={router} useTransitions={false} />);
