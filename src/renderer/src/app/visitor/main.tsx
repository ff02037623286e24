import '@/styles/base.css';
import { createHashRouter, RouterProvider } from 'react-router-dom';
import { mount } from '../mount';
import { ErrorScreen } from './dead-ends';
import { PageRoute } from './page-route';
import { protectPage } from './protections';
import { Root } from './root';

// Pages are content, so one route looks them all up.
const router = createHashRouter([
  {
    Component: Root,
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
