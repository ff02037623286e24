import '@/lib/zod-without-eval';
import '@/styles/base.css';
import { invoke } from '@/lib/bridge';
import { mount } from '../mount';
import { StaffApp } from './staff-app';

mount(<StaffApp kiosk={await invoke('kiosk.status')} />);
