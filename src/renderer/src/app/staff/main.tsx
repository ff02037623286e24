import '@/lib/zod-without-eval';
import '@/styles/base.css';
import { mount } from '../mount';
import { StaffApp } from './staff-app';

mount(<StaffApp />);
