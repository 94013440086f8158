# Steps for the GitHub workflow that `sumsmith init` writes. Put one of them in place of its last two,
# as docs/manual/deployment.md describes. Both hosts read the site's _headers, and serve its 404.html.

      # Cloudflare Pages. The token needs the permission to edit Pages. Create the project once, with:
      #   npx wrangler pages project create my-puzzles --production-branch main
      - env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
        run: npx wrangler pages deploy site --project-name my-puzzles --branch main

      # Netlify. Create the site once, with this command, which prints its ID:
      #   npx netlify-cli sites:create
      # GitHub drops a cache that goes a week unused, so some weekly runs compile Sumsmith again.
      - env:
          NETLIFY_AUTH_TOKEN: ${{ secrets.NETLIFY_AUTH_TOKEN }}
          NETLIFY_SITE_ID: ${{ secrets.NETLIFY_SITE_ID }}
        run: npx netlify-cli deploy --prod --no-build --dir site
