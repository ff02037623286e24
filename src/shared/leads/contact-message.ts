import { z } from 'zod';
import { email, fieldLimits, line, phoneNumber, text } from './fields';

export const departments = ['Sales', 'Talk To An Expert', 'Technical Support'] as const;

export const contactMessage = z.object({
  firstName: line(fieldLimits.firstName).min(2, 'invalid'),
  lastName: line(fieldLimits.lastName).min(2, 'invalid'),
  phoneNumber,
  email,
  company: line(fieldLimits.company).min(2, 'invalid'),
  subject: line(fieldLimits.subject).min(5, 'invalid'),
  department: z.string().pipe(z.enum(departments, 'invalid')),
  questions: text(fieldLimits.questions).min(10, 'invalid'),
});
