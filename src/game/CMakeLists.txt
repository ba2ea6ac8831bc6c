quarterstitch_module(game BY_FOLDER USES ui audio storage)
