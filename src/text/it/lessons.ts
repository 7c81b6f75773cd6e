import { byName } from '../cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import * as grammar from './grammar';

const il = byName(grammar.il);
const sul = byName(grammar.sul);
const al = byName(grammar.al);
const Il = (name: string): string => capitalise(il(name));

export const lessons: typeof en.lessons = {
  playHome: (card, to) =>
    `La strada è libera: ora tutte le carte possono andare sulle basi. Gioca ${grammar.il(card)} ${grammar.sulPile(to)}.`,
  elsewhere:
    "Le regole lo permettono, ma la lezione segue un'altra strada. Niente paura: con Annulla torni indietro.",
  practice: {
    begin: 'Ora prova tu',
    task: 'Tocca a te, senza frecce da seguire: porta tutte le carte sulle basi.',
    canFinish: 'Ben fatto! Le altre carte possono andare dritte sulle basi: giocale, oppure premi Concludi.',
    lost: 'Da qui non si può più vincere. Con Riprova torni a una posizione in cui si può.',
    solved: 'Risolto! Tutte le carte sono sulle basi.',
    lastSolved: "Risolto, ed era l'ultima lezione. Ora puoi affrontare una partita intera.",
    easyDeal: 'Gioca una partita facile',
  },
  lessons: {
    basics: {
      title: 'Le prime mosse',
      cues: {
        up: `La partita è quasi finita: vinci quando tutte le carte sono sulle basi. Una base crescente va dall'asso al re: trascina ${il('7H')} ${sul('6H')}.`,
        down: `Ogni seme ha anche una base decrescente, dal re all'asso. Fai clic ${sul('AS')} e poi ${sul('2S')}.`,
        park: `${Il('QH')} copre ${il('8H')}: l'angolo piegato dice che serve. Un ventaglio accetta lo stesso seme, un valore sopra o sotto: sposta ${il('QH')} ${sul('KH')}.`,
        doubleClick: `Ora ${il('8H')} è libero. Mandalo sulla base con un doppio clic.`,
        run: `Le carte consecutive in cima a un ventaglio (una scala) si muovono insieme. Trascina ${il('TH')} ${sul('QH')}: ${il('JH')} parte per primo. Da tastiera: E.`,
        oneByOne: `Va bene anche una carta alla volta. Sposta ${il('TH')} ${sul('JH')}.`,
        chain: `Per giocare ${il('9H')} e le carte che possono seguirlo (una catena), fai Maiusc e doppio clic o premi D. Oppure giocalo e tocca il + verde.`,
        wrongWay: `Si può fare, ma ora ${il('8H')} è sepolto per sempre. Torna indietro con Annulla e sposta invece ${il('QH')} ${sul('KH')}.`,
      },
      summary:
        'Il gioco è questo: costruisci ogni seme nei due sensi e sposta le carte tra i ventagli per liberare quelle che ti servono.',
    },
    twoPlaces: {
      title: 'Due posti per una carta',
      cues: {
        choose: `${Il('7C')} va su entrambe le basi di fiori. Su quale può seguirlo subito ${il('8C')} che sta sotto? Fai doppio clic ${sul('7C')} e scegli.`,
        follows: `Con ${il('7C')} sulla base crescente, ${il('8C')} lo segue subito. Giocalo.`,
        followsToo: `E segue anche ${il('9C')}. Giocalo.`,
        wentDown: `Si può fare, ma qui ${il('8C')} non può seguirlo subito. Torna indietro con Annulla e prova l'altra base.`,
      },
      summary:
        'Quando una carta va su entrambe le basi, la scelta è tua. Guarda quella che sta sotto e scegli la base su cui può seguirla subito.',
    },
    kingAce: {
      title: 'Il legame tra re e asso',
      cues: {
        link: `${Il('KD')} copre ${il('QD')}, che ti serve. Sui ventagli re e asso sono vicini: sposta ${il('KD')} ${sul('AD')}.`,
        freed: `Il legame ha liberato ${il('QD')}. Giocala sulla base crescente.`,
        wrongWay: `Il legame vale nei due sensi, ma ora ${il('QD')} è sepolta per sempre. Torna indietro con Annulla e sposta invece il re sull'asso.`,
      },
      summary:
        "Sui ventagli il re va sull'asso dello stesso seme, e l'asso sul re. Cerca questo legame ogni volta che non vedi mosse.",
    },
    closingFan: {
      title: 'Il ventaglio che si chiude',
      cues: {
        wait: `${Il('KS')} può andare sulla base, ma un ventaglio svuotato si chiude per sempre. Prima sfruttalo: appoggiaci ${il('AS')} per liberare ${il('2S')}.`,
        freed: `Il ventaglio è rimasto aperto e ${il('2S')} è libero. Giocalo sulla base decrescente.`,
        closed: `Il ventaglio si è chiuso: ${il('AS')} non ha dove andare e ${il('2S')} è in trappola. Torna indietro con Annulla e appoggia prima l'asso sul re.`,
      },
      summary:
        "Un ventaglio svuotato non accetta più carte. Prima di togliere l'ultima, chiediti se ti serve ancora come appoggio.",
    },
    rotation: {
      title: 'Prevedere una rotazione',
      cues: {
        preview: `La rotazione porta in cima la carta dorata in fondo a ogni ventaglio. Punta Ruota o premi P per l'anteprima: coprirebbe ${il('TC')}. Giocalo prima.`,
        rotate: `Nessuna carta può muoversi. Ma alle basi servono ${il('JC')} e ${il('3D')}, entrambi in fondo a un ventaglio: è il momento di premere Ruota.`,
        risen: `${Il('JC')} è salito in cima e le altre carte sono rimaste nello stesso ordine. Giocalo.`,
        risenToo: `I ventagli ruotano tutti insieme, quindi è libero anche ${il('3D')}. Giocalo.`,
        tooSoon: `Troppo presto: ora ${il('JC')} copre ${il('TC')} e non restano rotazioni. Con Annulla torni indietro e recuperi la rotazione.`,
      },
      summary:
        'Nulla si mescola, quindi ogni rotazione si può prevedere: leggi le carte in fondo e gioca prima ciò che coprirebbe. Di norma ne hai tre.',
    },
    takeBack: {
      title: 'Riprendere una carta',
      cues: {
        back: `${Il('4S')} copre ${il('7S')}, che ti serve, e non ha dove andare. Fagli posto: riprendi ${il('5S')} dalla base e mettilo ${sul('6S')}.`,
        park: `Ora ${il('4S')} ha un appoggio. Spostalo ${sul('5S')}.`,
        freed: `${Il('7S')} è libero. Giocalo sulla base decrescente.`,
        wentUp: `Si può fare, ma ${il('6S')} era l'unico appoggio per ${il('5S')}. Con Annulla torna nel suo ventaglio.`,
      },
      summary:
        'La carta in cima a una base può tornare su un ventaglio che la accetta. Pensaci quando una carta ti blocca e non ha dove andare.',
    },
    slide: {
      title: "Spostare il punto d'incontro",
      cues: {
        transfer: `Dai ventagli non si gioca nulla. Ma le basi di cuori si incontrano, a 6|7, e si passano le carte: sposta ${il('7H')} da quella a destra all'altra.`,
        slide: `Ogni carta che passa (un trasferimento) sposta il punto d'incontro. Per fare posto ${al('TH')}, fai clic sulla maniglia sopra le basi e scorri a 9|10.`,
        fits: `Ora a una base serve proprio ${il('TH')} che aspetta nel ventaglio. Giocalo.`,
        follows: `Giocata una carta, non si scorre più: le basi mostrano due dieci e non si incontrano. La crescente accetta ${il('JH')}: giocalo.`,
      },
      summary:
        'Due basi che si incontrano fanno posto a ogni carta del seme, ma giocata quella non scorrono più. Trascinala su una base e il tavolo scorre da sé.',
    },
    anchor: {
      title: "Tenere un'àncora",
      cues: {
        none: `Ogni seme si chiude con un asso o un re senza carte del suo seme sotto: un'àncora. A cuori manca: ruota, per togliere ${il('4H')} da sotto ${il('KH')}.`,
        made: `Ora ${il('KH')} è un'àncora. Muovendo le carte non se ne creano altre, e le rotazioni sono finite. Gioca ${il('4H')}.`,
        leave: `${Il('KH')} può andare sulla base, ma è l'unica àncora: dev'essere l'ultima carta di cuori a muoversi. Gioca invece ${il('3H')}.`,
        park: `${Il('AH')} copre ${il('2H')}, quindi non è un'àncora. Su un'àncora si possono appoggiare altre carte: sposta ${il('AH')} ${sul('KH')}.`,
        freed: `${Il('2H')} è libero: giocalo. Poi potrà seguirlo ${il('AH')}, e per ultimo ${il('KH')}.`,
        tooSoon: `Senza ${il('KH')}, nemmeno la rotazione può dare un'àncora a cuori: la partita è persa. Torna indietro con Annulla e ruota prima.`,
        moved: `Era l'unica àncora. ${Il('2H')} non uscirà più da sotto ${il('AH')}: la partita è persa. Torna indietro con Annulla.`,
      },
      summary:
        "Prima dell'ultima rotazione controlla che a ogni seme resti un'àncora. Poi non muoverla finché il resto del seme non è sulle basi.",
    },
  },
};
