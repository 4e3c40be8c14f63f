import type { Words } from "../grammar.ts";

/** What tickets and articles are about, and the words that can never be. English topics count too. */
export const topics: Words = {
  topic: `passwort* | passwörter* | kennwort* | passwortreset* | passwort änderung* | anmeldung* | anmelden | zugriff* | zugang
    | zugänge* | berechtigung* | zertifikat* | konto | kontosperr* | kontosperrung* | (zwei | multi) faktor | authentifizierung
    | entsperren | zurücksetzen | zurücksetzung | vergessen* | ausweis

    | verbindung* | verbindungsabbrüche* | verbindungsabbruch | verbinden | wlan | gäste* | gast | fernzugriff | mails | postfach
    | postfächer* | signatur* | kalender | abwesenheitsnotiz | verteiler | ordner | laufwerk* | netzlaufwerk* | datei* | datensicherung
    | wiederherstellung | speicherplatz | verschlüsselung | sicherheit | viren | synchronisierung | synchronisation

    | drucker* | drucken | druck | papierstau | scannen | bildschirm* | monitore | monitoren | tastatur* | maus | kamera* | mikrofon* | kopfhörer*
    | beamer* | dockingstation* | ladegerät* | netzteil* | akku* | kabel | handy* | diensthandy* | telefonie | telefonanlage
    | festplatte* | platte | rechner | notebook* | webseite* | videokonferenz* | besprechungsraum | konferenzraum

    | einrichten | einrichtung | installieren | konfiguration | konfigurieren | neustart* | lizenz* | umzug | beantragen
    | fehler | fehlermeldung* | absturz | abstürze* | langsam* | defekt* | kaputt* | voll | zeitüberschreitung*

    | gehaltsabrechnung* | lohnabrechnung* | reisekosten | reisekostenabrechnung* | spesen | rechnung* | zeiterfassung | urlaub
    | urlaubsantrag | homeoffice | passwortrichtlinie* | einarbeitung | schulung* | richtlinie* | stürzt | abstürzt
      | (zertifikat* | passwort | kennwort | lizenz) abgelaufen | abgelaufen* (zertifikat* | passwort | passwörter* | kennwort)
      | handscanner* | alarm*
      | tausch | austausch | ausstattung
      | quarantäne | speicher | kapazität | treiber | druckertreiber | druckauftrag | druckaufträge* | lüfter | ton | bild
    | anmelde fehler* | zugangsdaten | benutzerkonto | sperrung | freischaltung | umstellung | aktualisierung | sicherheitsupdate*
    | mobilfunk | sim karte | smartcard | chipkarte | schnittstelle* | datenverlust | paketverlust | latenz
    | stromausfall | überlastung | anhang | anhänge* | makro* | eintritt | austritt | parkplatz | arbeitsplatz
      | anmelde
      | resets | telefon | mäuse | etikett* | etikettendrucker* | firmenhandy* | mobiltelefon* | ladekabel | kennwörter* | flackernd* | flackert | ergonomisch*
    | natel* | gehaltszettel | lohnzettel | sitzungszimmer | kopierer | rufumleitung | sendungsverfolgung | adminrechte
    | sicherheits | freigegebene* (postfach* | postfächer* | ordner) | gesperrte* (konto | konten | benutzerkonto) | konto gesperrt | freischalten
    | lesegerät* | datenschutz | rückruf | serverumzug | arbeitsplatzumzug | personalabrechnung | lohnverrechnung | urlaubsanzeige
    | sammelpostfach* | funktionspostfach* | gruppenpostfach* | reiserichtlinie* | bluescreens | leihgerät* | laufwerksfreigabe | zutritt* | telefonkonferenz* | datenbankupgrade | datenexport | datenmigration
    | zugriffsrechte | rechte | postfachzugriff | verteilerliste* | lieferschein* | barcodescanner* | lagerverwaltung | internetverbindung | lautsprecher | touchpad | bluescreen | spam mail* | token | fernwartung
     `,
  qualifier: `über | seit | vor | nach | bis | zwischen | weil | wenn | sortiert | gruppiert | ähnlich* | andere* | pro | je*
    | gleiche* | selbe* | wiederkehrend* | häufig* | eskaliert* | wichtig* | dringend* | alte* | beliebt* | oft | wieder
    | schon | noch | nur | bitte | hilfreich* | gute* | beste* | gibt | bekannt | sonst | ab
    | umsetzung | klärung | prüfung | überprüfung | bearbeitung | überarbeitung | eskalation | nachverfolgung | nachfassen | lesen | plan`,
  weak: `der | die | das | den | dem | des | ein | eine* | mit | im | in | am | auf | aufs | ins | beim | von | vom | für | fürs | zum | zur
    | mein* | ich | man | thema | probleme | problemen | mich | mir | sich | kann | einem
      | (geht | funktioniert) nicht [mehr] | hilfe | neue* | einer | einen | denn | eigentlich | mal | da | dann | unser* | zu | zu hause | zuhause | an
      | selbst | selber | neu | einrichtung | einrichtet | hinzufügt | hinzufügen`,
};
