import { shortCard } from '../cards';
import type * as en from '../en';
import { format } from './format';
import { al, il, sul, sulPile } from './grammar';
import { names } from './names';

export const hints: typeof en.hints = {
  free: (card, foundation) => `Libera ${il(card)} per la base ${names.direction(foundation)}`,
  makeRoom: (card, foundation) => `Fai posto ${al(card)} ${sulPile(foundation)}`,
  playNow: (card, foundation) => `Gioca ${il(card)} ${sulPile(foundation)}`,
  steps: (steps) => format.count(steps, 'mossa', 'mosse'),
  withRotations: (rotations) =>
    rotations === 1 ? 'compresa una rotazione' : `comprese ${rotations} rotazioni`,
  showMove: 'Mostra la mossa',

  wins: 'vince la partita',
  builds: (count) => `${count === 1 ? 'una carta' : `${count} carte`} in più sulle basi`,
  prepares: 'prepara le mosse successive',
  uncovers: (card, foundation) => `scopre ${il(card)} per la base ${names.direction(foundation)}`,
  letsFollow: (card, foundation) => `permette ${al(card)} di andare ${sulPile(foundation)}`,
  forTwin: (card) => `permette alla carta gemella (${shortCard(card)}) di andare su una base`,
  frees: (card) => `libera ${il(card)}`,
  shows: (card) => `scopre ${il(card)}`,
  makesPlace: (card, onto) => `permette ${al(card)} di andare ${sul(onto)}`,
  makesPlaceForLater: (card, onto) => `più avanti ${il(card)} potrà andare ${sul(onto)}`,
  digs: (card, left) => `lascia ${format.count(left, 'carta', 'carte')} ${sul(card)}`,
  keepsNearTop: (card) => `una rotazione metterà una sola carta ${sul(card)}`,
  bringsUp: (cards) => `porta in cima ${format.list(cards.map(il))}`,

  playingLoses: (cards) =>
    `Copre ${format.list(cards.map(il))}, ma giocando prima ${cards.length > 1 ? 'una di queste carte' : 'questa carta'} si perde.`,
  noOtherWin: (cards) =>
    `Copre ${format.list(cards.map(il))}, ma non è stata trovata una vittoria che porti prima altre carte sulle basi.`,
  guess: {
    lost: 'La partita non si può più vincere. Un tentativo per andare avanti:',
    unknown: 'Nessuna linea vincente trovata, quindi è solo un tentativo:',
  },
};
