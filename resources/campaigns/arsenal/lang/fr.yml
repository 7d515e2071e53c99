name: L'Arsenal
description: Cinq nouvelles tours, et les ennemis qu'un faisceau n'arrête pas.
level1:
  title: Les Gorges
  intro: >-
    La route passe loin sous les seules corniches, hors de portée d'une Tour de base. Prends le
    Grand arc dans ton inventaire : il tire lentement, mais loin et fort.
  outro: Plus rien ne bouge dans les gorges.
level2:
  title: La Garenne
  intro: >-
    Ils sortent des terriers par centaines, et certains se divisent. La Bombarde frappe tout ce qui
    entoure sa cible, pourvu que ce soit au sol.
  outro: Les terriers ont retrouvé leur calme.
level3:
  title: Le Col des Aigles
  intro: >-
    Aucun labyrinthe ne retient ce qui vole, et ceux-ci volent vite. Le Garde-ciel ne vise rien
    d'autre : garde quelques tours pour ceux qui marchent.
  outro: Le ciel du col est à toi.
level4:
  title: Le Mur de boucliers
  intro: >-
    Les faisceaux glissent sur leurs boucliers, et seul compte le nombre de coups. La Bobine d'orage
    frappe souvent, et son éclair saute de l'un à l'autre.
  outro: Les boucliers gisent dans l'herbe.
level5:
  title: La Route du sel
  intro: >-
    Ces pillards n'ont pas une pièce sur eux. Seul un Marché rapporte, après chaque vague. Bâtis-en
    autant que tu l'oses, et au plus tôt.
  outro: Les caravanes repartent.
level6:
  title: La Marche de fer
  intro: >-
    Leur armure est dix fois plus épaisse que d'ordinaire, et leurs bourses sont pleines. Frappe
    fort, broie-la ou brûle au travers, et laisse une Mine d'or compter le butin.
  outro: Du bon fer, pour les prochaines tours.
level7:
  title: Le Grand Ban
  intro: >-
    Ils viennent tous à la fois, par deux portes. Aucune tour ne suffira seule. Lis chaque vague
    avant de l'appeler.
  outro: Ils reculent, et il ne reste que le pont.
level8:
  title: Le Grand Pont
  intro: >-
    Pas de place pour un labyrinthe sur le pont, et les rives en sont à douze blocs. Foules et
    soigneurs se relaient : prévois une réponse à chacun.
  outro: L'arsenal a tenu, et tu en connais chaque pièce.
