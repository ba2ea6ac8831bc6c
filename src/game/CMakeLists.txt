quarterstitch_module(game LIGHT BY_FOLDER USES ui audio sharing)
