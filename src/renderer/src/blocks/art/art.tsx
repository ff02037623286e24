import type { ComponentType, ReactNode } from 'react';
import type { ArtName } from '@shared/content/pictures';
import { Canvas } from './kit/canvas';
import { Floor } from './kit/light';
import { Advisory } from './scenes/advisory';
import { Analysts } from './scenes/analysts';
import { Bank } from './scenes/bank';
import { Campus } from './scenes/campus';
import { Careers } from './scenes/careers';
import { CaseFiles } from './scenes/case-files';
import { Cloud } from './scenes/cloud';
import { Compass } from './scenes/compass';
import { Contact } from './scenes/contact';
import { Conversation } from './scenes/conversation';
import { Governance } from './scenes/governance';
import { Home } from './scenes/home';
import { Incident } from './scenes/incident';
import { Library } from './scenes/library';
import { Lost } from './scenes/lost';
import { Mssp } from './scenes/mssp';
import { Network } from './scenes/network';
import { Newsroom } from './scenes/newsroom';
import { Partners } from './scenes/partners';
import { Pentest } from './scenes/pentest';
import { PillarAnalytics } from './scenes/pillar-analytics';
import { PillarAutomation } from './scenes/pillar-automation';
import { PillarData } from './scenes/pillar-data';
import { PillarDevices } from './scenes/pillar-devices';
import { PillarNetworks } from './scenes/pillar-networks';
import { PillarPeople } from './scenes/pillar-people';
import { Privacy } from './scenes/privacy';
import { Resilience } from './scenes/resilience';
import { Services } from './scenes/services';
import { Socaas } from './scenes/socaas';
import { Team } from './scenes/team';
import { Telecom } from './scenes/telecom';
import { Training } from './scenes/training';
import { Trophy } from './scenes/trophy';
import { Vapt } from './scenes/vapt';
import { Vciso } from './scenes/vciso';
import { Workshop } from './scenes/workshop';
import { ZeroTrust } from './scenes/zero-trust';

const scenes: Record<ArtName, ComponentType> = {
  home: Home,
  'zero-trust': ZeroTrust,
  'pillar-data': PillarData,
  'pillar-people': PillarPeople,
  'pillar-devices': PillarDevices,
  'pillar-networks': PillarNetworks,
  'pillar-analytics': PillarAnalytics,
  'pillar-automation': PillarAutomation,
  services: Services,
  mssp: Mssp,
  cloud: Cloud,
  advisory: Advisory,
  socaas: Socaas,
  pentest: Pentest,
  telecom: Telecom,
  vciso: Vciso,
  incident: Incident,
  vapt: Vapt,
  resilience: Resilience,
  governance: Governance,
  network: Network,
  analysts: Analysts,
  workshop: Workshop,
  training: Training,
  compass: Compass,
  team: Team,
  trophy: Trophy,
  conversation: Conversation,
  partners: Partners,
  newsroom: Newsroom,
  careers: Careers,
  library: Library,
  contact: Contact,
  privacy: Privacy,
  'case-files': CaseFiles,
  bank: Bank,
  campus: Campus,
  lost: Lost,
};

/** A decorative isometric scene, or an uploaded picture in the same space. It fills the width of its container. */
export function Art({ name }: { name: string }): ReactNode {
  if (name.startsWith('/')) {
    return (
      <Canvas viewBox="0 0 640 520">
        {/* Inset as the scenes are, since layouts let their margin overhang. Printing waits only for an `img`. */}
        <foreignObject x={56} y={45} width={528} height={430}>
          <img src={name} alt="" style={{ width: '100%', height: '100%', objectFit: 'contain' }} />
        </foreignObject>
      </Canvas>
    );
  }
  const Scene = scenes[name as ArtName];
  return (
    <Canvas viewBox="0 0 640 520">
      <g transform="translate(320 350)">
        <Floor />
        <Scene />
      </g>
    </Canvas>
  );
}
