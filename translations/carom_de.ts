<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Number</name>
    <message>
        <source>Type a number.</source>
        <translation>Bitte eine Zahl eingeben.</translation>
    </message>
    <message>
        <source>That is not a number. Try 0.5, 1/3 or 1e-3.</source>
        <translation>Das ist keine Zahl. Möglich sind etwa 0,5 oder 1/3 oder 1e-3.</translation>
    </message>
    <message>
        <source>Use one decimal mark, and no marks between thousands.</source>
        <translation>Bitte nur ein Komma und keine Tausenderpunkte verwenden.</translation>
    </message>
    <message>
        <source>A fraction cannot have 0 below the line.</source>
        <translation>Der Nenner eines Bruchs darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>That number is too large or too small.</source>
        <translation>Diese Zahl ist zu groß oder zu klein.</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>(%1, %2)</source>
        <comment>a vector&apos;s components</comment>
        <translation>(%1 | %2)</translation>
    </message>
    <message>
        <source>k</source>
        <comment>subscript of kinetic energy</comment>
        <translation>kin</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a symbol and its unit</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>carom::CommandLine</name>
    <message>
        <source>--language must be en, de or zh_CN.</source>
        <translation>--language muss en, de oder zh_CN sein.</translation>
    </message>
    <message>
        <source>Only one file can be given, not: %1</source>
        <translation>Es kann nur eine Datei angegeben werden, nicht: %1</translation>
    </message>
    <message>
        <source>--%1 does not belong to this command.</source>
        <translation>--%1 gehört nicht zu diesem Befehl.</translation>
    </message>
    <message>
        <source>“run” needs a scene file.</source>
        <translation>„run“ braucht eine Szenendatei.</translation>
    </message>
    <message>
        <source>--until needs a time in seconds, from 0 to %1.</source>
        <translation>--until braucht eine Zeit in Sekunden von 0 bis %1.</translation>
    </message>
    <message>
        <source>Carom, a collision lab.

  carom [FILE] [--play]      open the window, and start playing if asked
  carom run FILE --until T   print the scene as it is after T seconds, with a report
  carom --help | --version

  --language en|de|zh_CN     the language of the window and of messages

Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.
</source>
        <translation>Carom, ein Labor für Stöße.

  carom [DATEI] [--play]      Fenster öffnen und auf Wunsch gleich starten
  carom run DATEI --until T   die Szene nach T Sekunden mit einem Bericht ausgeben
  carom --help | --version

  --language en|de|zh_CN      die Sprache des Fensters und der Meldungen

Exit-Status: 0 fertig, 1 Datei oder Szene fehlerhaft, 2 Aufruf fehlerhaft, 3 Lauf vorzeitig beendet.
</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>“carom --help” shows how to call it.</source>
        <translation>„carom --help“ zeigt den richtigen Aufruf.</translation>
    </message>
    <message>
        <source>The run stopped at %1 s. %2</source>
        <translation>Der Lauf wurde bei %1 s angehalten. %2</translation>
    </message>
</context>
<context>
    <name>carom::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
</context>
<context>
    <name>carom::JsonFields</name>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>Erwartet werden Schlüssel und Werte zwischen { und }.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotation marks.</source>
        <translation>„%1“ muss eine Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotation marks.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list between [ and ].</source>
        <translation>„%1“ muss eine Liste zwischen [ und ] sein.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a place in a file, and what is wrong there</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
</context>
<context>
    <name>carom::ProblemText</name>
    <message>
        <source>The arena&apos;s width and height must be positive, from %1 m to %2 m.</source>
        <translation>Breite und Höhe des Spielfelds müssen positiv sein, von %1 m bis %2 m.</translation>
    </message>
    <message>
        <source>The coefficient of restitution must be from 0 to 1.</source>
        <translation>Die Stoßzahl muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 balls.</source>
        <translation>Eine Szene fasst höchstens %1 Kugeln.</translation>
    </message>
    <message>
        <source>The mass of ball %1 must be positive, from %2 kg to %3 kg.</source>
        <translation>Die Masse von Kugel %1 muss positiv sein, von %2 kg bis %3 kg.</translation>
    </message>
    <message>
        <source>The radius of ball %1 must be positive, from %2 m to %3 m.</source>
        <translation>Der Radius von Kugel %1 muss positiv sein, von %2 m bis %3 m.</translation>
    </message>
    <message>
        <source>Ball %1 is too small for this arena, which may be at most %2 times its radius.</source>
        <translation>Kugel %1 ist zu klein für dieses Spielfeld: Es darf höchstens das %2-Fache ihres Radius messen.</translation>
    </message>
    <message>
        <source>Ball %1 is too large for this wrap-around arena: it would meet itself.</source>
        <translation>Kugel %1 ist zu groß für dieses Spielfeld mit verbundenen Rändern: Sie würde sich selbst treffen.</translation>
    </message>
    <message>
        <source>Ball %1 is too far away: coordinates end at %2 m.</source>
        <translation>Kugel %1 ist zu weit entfernt: Die Koordinaten enden bei %2 m.</translation>
    </message>
    <message>
        <source>There is too much energy: ball %1 could become faster than %2 m/s.</source>
        <translation>Die Energie ist zu groß: Kugel %1 könnte schneller als %2 m/s werden.</translation>
    </message>
    <message>
        <source>The masses of balls %1 differ too much: the largest ratio is %2.</source>
        <translation>Die Massen der Kugeln %1 sind zu verschieden: Das größte Verhältnis ist %2.</translation>
    </message>
    <message>
        <source>Ball %1 is fixed, so it cannot have a velocity.</source>
        <translation>Kugel %1 ist fixiert und kann daher keine Geschwindigkeit haben.</translation>
    </message>
    <message>
        <source>Ball %1 does not fit inside the walls.</source>
        <translation>Kugel %1 passt nicht zwischen die Wände.</translation>
    </message>
    <message>
        <source>Balls %1 would overlap.</source>
        <translation>Die Kugeln %1 würden sich überlappen.</translation>
    </message>
    <message>
        <source>Ball %1 is off the track, which runs along the middle of the arena.</source>
        <translation>Kugel %1 liegt neben der Fahrbahn, die durch die Mitte des Spielfelds verläuft.</translation>
    </message>
    <message>
        <source>Sticking together needs exactly two balls, neither of them fixed.</source>
        <translation>Zum Aneinanderhaften braucht es genau zwei Kugeln, von denen keine fixiert ist.</translation>
    </message>
    <message>
        <source>Sticking together needs an open arena.</source>
        <translation>Zum Aneinanderhaften muss das Spielfeld offen sein.</translation>
    </message>
    <message>
        <source>Balls that stick together cannot be pushed apart by a spring.</source>
        <translation>Kugeln, die aneinander haften, kann keine Feder auseinanderdrücken.</translation>
    </message>
    <message>
        <source>A spring needs two different balls of the scene, at least one of them free to move.</source>
        <translation>Eine Feder braucht zwei verschiedene Kugeln der Szene, von denen mindestens eine beweglich ist.</translation>
    </message>
    <message>
        <source>A spring needs a positive energy, and a time from 0 to %1 s.</source>
        <translation>Eine Feder braucht eine positive Energie und eine Zeit von 0 bis %1 s.</translation>
    </message>
    <message>
        <source>The spring between balls %1 cannot act: they do not touch.</source>
        <translation>Die Feder zwischen den Kugeln %1 kann nicht wirken: Sie berühren sich nicht.</translation>
    </message>
    <message>
        <source>There is not enough room. Use fewer or smaller balls, or a larger arena.</source>
        <translation>Der Platz reicht nicht. Weniger oder kleinere Kugeln oder ein größeres Spielfeld helfen.</translation>
    </message>
    <message>
        <source>There is no ball %1.</source>
        <translation>Es gibt keine Kugel %1.</translation>
    </message>
    <message>
        <source>Ball %1 is jammed: it has no room to move, so its collisions never end.</source>
        <translation>Kugel %1 ist eingeklemmt: Sie hat keinen Platz, daher enden ihre Stöße nie.</translation>
    </message>
    <message>
        <source>Balls %1 are jammed: they have no room to move, so their collisions never end.</source>
        <translation>Die Kugeln %1 sind eingeklemmt: Sie haben keinen Platz, daher enden ihre Stöße nie.</translation>
    </message>
</context>
<context>
    <name>carom::SceneReader</name>
    <message>
        <source>Ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Feder %1</translation>
    </message>
    <message>
        <source>This is not a Carom scene: “format” must be “%1”.</source>
        <translation>Das ist keine Carom-Szene: „format“ muss „%1“ sein.</translation>
    </message>
    <message>
        <source>This file was made by a newer Carom (format version %1). Update Carom to open it.</source>
        <translation>Diese Datei stammt aus einem neueren Carom (Formatversion %1). Zum Öffnen bitte Carom aktualisieren.</translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation>Die Formatversion %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>“boundary” must be “walls”, “open” or “wrap”.</source>
        <translation>„boundary“ muss „walls“, „open“ oder „wrap“ sein.</translation>
    </message>
    <message>
        <source>“color” must look like “#0072b2”.</source>
        <translation>„color“ muss die Form „#0072b2“ haben.</translation>
    </message>
    <message>
        <source>Unknown keys were ignored: %1</source>
        <translation>Unbekannte Schlüssel wurden übergangen: %1</translation>
    </message>
</context>
</TS>
