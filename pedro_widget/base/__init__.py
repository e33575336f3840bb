"""What every other folder needs: errors, files, stored documents and link codes."""
