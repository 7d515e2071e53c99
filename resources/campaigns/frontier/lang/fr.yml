name: La frontière
description: Quatre niveaux sans professeur, où un labyrinthe négligé ne suffit plus.
level1:
  title: Le gué
  intro: >-
    Il faut huit minutes aux villageois pour éloigner leurs charrettes. Tout ce qui veut les en
    empêcher doit franchir la rivière ici.
  outro: La dernière charrette a passé la colline.
level2:
  title: Siège d'hiver
  intro: >-
    La neige a fermé la route derrière toi, et deux cols s'ouvrent devant. Tiens huit
    minutes. Certains assaillants ne craignent pas le froid.
  outro: Vient le dégel, et les assiégeants rentrent chez eux.
level3:
  title: Les trois camps
  intro: >-
    Trois camps de guerre nourrissent l'invasion. Un camp rasé n'envoie plus personne, mais chaque
    tour bâtie devant un camp manque à ta porte.
  outro: Trois colonnes de fumée, puis le silence. La frontière est à toi.
level4:
  title: Le champ de manœuvre
  intro: >-
    Il ne reste rien à gagner. Voici un grand champ et une bourse pleine : essaie tous les
    labyrinthes, et pars quand il te plaira.
  outro: Le champ t'attend pour ta prochaine idée.
