import type { Words } from "../grammar.ts";
import { UPDATE } from "./phrases.ts";

/** What tickets and articles are about, and the words that can never be. */
export const topics: Words = {
  topic: `mot* de passe | mdp | réinitialisation* | réinitialiser | authentification
    | double authentification | accès | accéder | certificat* | habilitation* | droits | déblocage
    | déverrouillage | verrouillage | compte | débloquer | déverrouiller | identifiants
    | compte* (bloqué* | verrouillé*) | connexion* | connecter | déconnexion* | connectivité | pare-feu
    | sans fil | latence | à distance | invité* | messagerie | courriel* | mails
    | boîte* (mail | aux lettres) | hameçonnage | calendrier | fichier* | dossier* partagé* | lecteur*
    | partage* | sauvegarde* | restauration | stockage | synchronisation | chiffrement | sécurité
    | imprimante* | imprimer | impression* | bourrage* | ordinateur* | portable* | écran* [bleu* | noir*]
    | clavier* | souris | casque* | chargeur* | tablette* | station* de accueil | téléphone* | téléphonie
    | visio | visioconférence | batterie | disque* [dur* | plein*] | espace disque | serveur* | navigateur*
    | portail | installer | désinstaller | configurer | paramétrer | paramétrage | redémarrage | redémarrer
    | démarrage | déploiement* | correctif* | lenteur* | erreur* | plantage* | panne* | coupure* | alerte*
    | dépannage | paie | facture* | facturation | congés | télétravail | note* de frais | salle* de réunion
    | (nouvel | nouveaux) arrivant* | (certificat* | mot* de passe | mdp | licence* | compte*) expiré*
    | changer | changement de mot de passe | codes-barres | boîte* partagée* | création de compte*
    | congés payés | signature* | étiquette* | stagiaire* | badge* | liste* de diffusion | terminal
    | terminaux | remplacement | mot* de passe oublié* | lecteur* réseau | mise* à niveau | onduleur*
    | badgeuse* | copieur* | cartouche* | charte* | webcam* | douchette* | scanner* | bureautique | salle*
    | agenda* | pièce* jointe* | courrier* indésirable* | répondeur | absence* | bulletin* de paie
    | mutuelle | voyage* | déplacement* | formation* | ascenseur* | climatisation | parking | intégration*
    | réplication | vidéo* | caméra* | récupération | pouces | multifacteur
    | prêt de (matériel | ordinateur) | accès refusé* | papier | plein* | affichage | perte | partager
    | teams | office [365] | ${UPDATE} windows | migration* | déménagement* | décommissionnement*
    | montée* de version | borne* [wifi] | câble* | câblage | adaptateur* | micro | haut-parleur*
    | enceinte* | projecteur* | vidéoprojecteur* | clé* usb | carte* (sim | réseau | graphique)
    | boîte* vocale* | téléchargement* | envoi | réception | numérisation | scan | annuaire | session*
    | jeton* | code* (pin | de accès) | empreinte* | antivirus | virus | rançongiciel* | pourriel*
    | bande passante | débit | fibre | surchauffe | ventilateur* | alimentation | blocage* | saturation
    | supervision | archivage | purge | indexation | départ* | arrivée* | accueil | commutateur* | routeur*
    | pilote* | paiement* | expédition* | colis | quai* | chariot* | bon* de livraison | suivi de colis
    | tableur* | macro* | site web | intranet | cellulaire* | gsm | smartphone* | message* de absence
    | (écran* | clavier* | ordinateur* | portable* | téléphone* | badge* | imprimante* | casque*)
    (cassé* | bloqué* | volé* | figé*) | (lecteur* | fichier* | calendrier*) partagé* | comptabilité
    | messagerie saturée | synchro`,
  qualifier: `sur | par | depuis | avant | après | entre | que | qui | dont* | quand | selon | trié*
    | groupé* | concernant | leur | leurs | même* | autre* | similaire* | lié* | escaladé* | pire*
    | meilleur* | vieux | ancien* | récurrent* | fréquent* | encore | toujours | seulement | souvent
    | bientôt | utile* | gros | grave* | chez | sauf | plusieurs | nombre | total | là-dessus`,
  weak: `le | la | les | un | une | de | du | des | à | au | aux | en | se | me | avec | pour | mon | ma
    | mes | son* | sa | problème* | souci* | comment* | je | (un | mon) (deuxième | nouveau | nouvel)
    | (une | ma) (deuxième | nouvelle) | faire`,
};
