# Ce qui dit à un joueur de la défense de tours où il en est, et quoi essayer ensuite.
td:
  decimal: "{whole}{mark}{fraction}"
  defeat:
    ground_only: "<yellow>La plupart de tes tours ne touchent pas les volants. Bâtis-en qui le peuvent, près de la ligne droite."
    air_only: "<yellow>La plupart de tes tours ne touchent que les volants. Bâtis-en aussi pour ceux qui marchent."
    easier: "<click:run_command:'/td join {level}'><gold><underlined>Ou essaie en {difficulty}</underlined></gold></click>"
  sidebar:
    awaited: "<gray>Avant la première vague"
    share: "<gray>Tu peux dépenser : <gold>{value}"
    step: "<green>{line}"
  guide:
    breaks: "<bold>Interruptions</bold>\n\nTa partie est sauvegardée en continu. Après une déconnexion ou un redémarrage, /td resume la ramène.\n\n/td quit garde aussi une longue partie."
    medals: "<bold>Médailles</bold>\n\nUne par difficulté, à choisir avec l'épée de /td join.\n\n/td top\nles meilleures parties\n\n/td weekly\nle défi de la semaine"
