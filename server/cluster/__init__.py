"""What nodes share through the database: time, signals and presence. One node is a cluster too."""
